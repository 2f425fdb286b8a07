import { threadTask } from '../../../kernel/threads/thread-task.ts';
import { simulate } from './simulate.ts';

export default threadTask(simulate);
