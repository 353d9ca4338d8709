import { indexService } from './indexService.ts';
import { serve } from './serve.ts';

serve(indexService);
