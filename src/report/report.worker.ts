import { serve } from '../worker/serve.ts';
import { reportService } from './reportService.ts';

serve(reportService);
