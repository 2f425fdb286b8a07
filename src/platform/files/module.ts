import { defineModule } from '../../kernel/module.ts';
import { serveImage } from './images.ts';
import { Upload } from './upload.entity.ts';
import { UploadResolver } from './upload.resolver.ts';
import { pruneUploads, receiveUpload } from './uploads.ts';

export const files = defineModule({
  entities: [Upload],
  resolvers: [UploadResolver],
  jobs: [pruneUploads],
  rawRoutes: [receiveUpload, serveImage],
});
