import { defineModule } from '../../kernel/module.ts';
import { Event } from './event.entity.ts';
import { EventResolver } from './event.resolver.ts';
import { FeedStart } from './feed-start.entity.ts';
import { FeedResolver } from './feed.resolver.ts';
import { listEvents } from './feed.routes.ts';
import { pruneEvents } from './prune-events.job.ts';
import { eventsRead } from './scopes.ts';

export const events = defineModule({
  entities: [Event, FeedStart],
  resolvers: [EventResolver, FeedResolver],
  jobs: [pruneEvents],
  scopes: [eventsRead],
  routes: [listEvents],
});
