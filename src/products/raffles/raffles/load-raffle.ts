import { loaderById } from '../../../kernel/loader.ts';
import { Raffle } from './raffle.entity.ts';

export const loadRaffle = loaderById(Raffle);
