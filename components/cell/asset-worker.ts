import { callAssetModule } from '../../src/cell/assets';
import { serve } from '../../src/worker/serve';

serve(callAssetModule);
