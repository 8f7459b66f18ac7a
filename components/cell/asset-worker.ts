import { expose } from 'comlink';
import { callAssetModule } from '../../src/book/assets';

expose(callAssetModule);
