import { loaderOfOwned } from '../../../kernel/loader.ts';
import { Raffle } from './raffle.entity.ts';

export const loadRaffle = loaderOfOwned(Raffle);
