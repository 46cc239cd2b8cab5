import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';

export interface Answer {
  status: number;
  body: string;
}

/** What a server answered to each path, in order. */
export type Answers = Record<string, Answer[]>;

export interface Site {
  url: string;
  close(): Promise<void>;
}

export async function serveAnswers(answer: (path: string, method: string) => Promise<Answer> | Answer): Promise<Site> {
  const server = createServer(async (request, response) => {
    try {
      const { status, body } = await answer(request.url ?? '', request.method ?? '');
      response.writeHead(status).end(body);
    } catch {
      response.destroy();
    }
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    async close() {
      server.closeAllConnections();
      await once(server.close(), 'close');
    },
  };
}

/** Stands between the bot and a driver. Of the environment it keeps Spark's settings alone: the rest is the machine's. */
export async function recordAnswers(driverUrl: string): Promise<Site & { answers: Answers }> {
  const answers: Answers = {};
  const site = await serveAnswers(async (path) => {
    const response = await fetch(driverUrl + path);
    const answer = { status: response.status, body: await response.text() };
    const kept = path.endsWith('/environment')
      ? { ...answer, body: JSON.stringify({ sparkProperties: JSON.parse(answer.body).sparkProperties }) }
      : answer;
    answers[path] = [...(answers[path] ?? []), kept];
    return answer;
  });
  return { ...site, answers };
}
