import type { ZodType } from 'zod';
import { createHttpClient } from '../../collectors/http-client.js';
import type { Endpoint } from '../../collectors/settings.js';

export async function getOnce<T>(endpoint: Endpoint, who: string, path: string, schema: ZodType<T>): Promise<T> {
  const http = createHttpClient(endpoint, who);
  return http.get(path, schema).finally(http.close);
}
