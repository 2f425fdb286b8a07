import { ApiError, fetchText, noAnswer, parseReply, PATIENCE_MS } from '../common/api.ts';
import { pathOf } from '../common/format.ts';
import type { Send } from '../common/sender.ts';
import { graphql } from '../generated/dashboard/gql.ts';

const CREATE_UPLOAD = graphql(`
  mutation CreateUpload {
    createUpload {
      id
      url
    }
  }
`);

/** What a poor mobile connection still sends. */
const SLOWEST_BYTES_PER_MS = 20;

/** Returns the upload's id. */
export function upload(send: Send, file: File): Promise<string> {
  return send.file(file, async (sendFirst) => {
    const { id, url } = (await sendFirst(CREATE_UPLOAD, {})).createUpload;
    await putFile(url, file);
    return id;
  });
}

export async function putFile(url: string, file: File): Promise<void> {
  const { ok, text } = await fetchText(
    pathOf(url),
    { method: 'PUT', body: file, headers: { 'Content-Type': 'application/octet-stream' } },
    PATIENCE_MS + file.size / SLOWEST_BYTES_PER_MS,
  );
  if (ok) return;
  const { error } = parseReply(text) as { error?: Partial<ApiError> };
  throw error?.code ? new ApiError(error.code, error.message ?? '', error.details) : noAnswer();
}
