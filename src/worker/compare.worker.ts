import { expose } from 'comlink';
import { compareService } from './compareService.ts';

expose(compareService);
