import { fileTypeFromBuffer } from 'file-type';
import type { Services, Transaction } from '../../kernel/context.ts';
import { findOwned, updateOwned } from '../../kernel/database/tenant-owned.ts';
import { notFound, ValidationError } from '../../kernel/errors.ts';
import { isId } from '../../kernel/ids.ts';
import type { RawRoute } from '../../kernel/raw-route.ts';
import { platformProblems } from '../problems/platform-problems.ts';
import { Upload } from './upload.entity.ts';

const MAX_IMAGE_BYTES = 2 * 1024 * 1024;
/** No SVG, which can hold scripts. */
const IMAGE_TYPES = ['image/jpeg', 'image/png', 'image/webp'];

/** Makes an upload a public image, if its bytes are one. */
export async function keepAsImage(tx: Transaction, uploadId: string): Promise<void> {
  const upload = await findOwned(tx, Upload, uploadId);
  const imageType = (await fileTypeFromBuffer(upload.content))?.mime;
  if (!imageType || !IMAGE_TYPES.includes(imageType) || upload.content.length > MAX_IMAGE_BYTES) {
    throw new ValidationError({ imageId: platformProblems.notImage() });
  }
  await updateOwned(tx, Upload, [upload], { imageType });
}

export function imageUrl({ config }: Services, id: string | null): string | null {
  return id && `${config.publicUrl}/images/${id}`;
}

export const serveImage: RawRoute = {
  method: 'GET',
  path: '/images/:id',
  async handle(ctx, { params: { id = '' } }) {
    const image = isId(id) ? await ctx.db.acrossTenants.em.findOne(Upload, { id }) : null;
    if (!image?.imageType) throw notFound('Image');
    const headers = {
      'Content-Type': image.imageType,
      'Cache-Control': 'public, max-age=31536000, immutable',
    };
    return { headers, body: image.content };
  },
};
