import { ApiError, request } from '../common/api.ts';
import { pathOf } from '../common/format.ts';
import { graphql } from '../generated/dashboard/gql.ts';

const CREATE_UPLOAD = graphql(`
  mutation CreateUpload {
    createUpload {
      id
      url
    }
  }
`);

/** Returns the upload's id. */
export async function upload(file: File): Promise<string> {
  const { id, url } = (await request(CREATE_UPLOAD, {})).createUpload;
  await putFile(url, file);
  return id;
}

export async function putFile(url: string, file: File): Promise<void> {
  const response = await fetch(pathOf(url), {
    method: 'PUT',
    body: file,
    headers: { 'Content-Type': 'application/octet-stream' },
  });
  if (response.ok) return;
  const { error } = (await response.json()) as { error: ApiError };
  throw new ApiError(error.code, error.message, error.details);
}
