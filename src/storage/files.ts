import { Vault } from './vault';

export const keptFiles = new Vault('fenceline-files', 'files');
