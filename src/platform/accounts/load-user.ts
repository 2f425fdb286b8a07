import { loaderById } from '../../kernel/loader.ts';
import { User } from './user.entity.ts';

export const loadUser = loaderById(User);
