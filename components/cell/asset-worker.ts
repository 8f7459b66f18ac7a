import { expose } from 'comlink';
import { callAssetModule } from '../../src/cell/assets';

expose(callAssetModule);
