import { expose } from 'comlink';
import { SiteService } from './siteService.ts';

expose(new SiteService());
