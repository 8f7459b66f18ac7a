import { readAttachments } from '../../../src/project/assets';
import { serve } from '../../../src/worker/serve';

serve(readAttachments);
