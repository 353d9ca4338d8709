import { expose } from 'comlink';
import { lintService } from './lintService.ts';

expose(lintService);
