import { serve } from './serve.ts';
import { SiteService } from './siteService.ts';

const newIndexWorker = (): Worker =>
  new Worker(new URL('./index.worker.ts', import.meta.url), { type: 'module' });

serve(new SiteService(async () => (await import('./connect.ts')).connect(newIndexWorker, () => {})));
