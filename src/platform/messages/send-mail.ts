import { SECOND } from '../../kernel/clock.ts';
import type { Services } from '../../kernel/context.ts';

export interface Mail {
  to: string;
  subject: string;
  /** Plain text only, so that nothing a user typed becomes markup. */
  text: string;
}

/** Returns false when no mail server is set up. Call it from a job, which retries. */
export async function sendMail({ config }: Services, mail: Mail): Promise<boolean> {
  if (!config.smtpUrl) return false;
  const { createTransport } = await import('nodemailer');
  const timeouts = { connectionTimeout: 10 * SECOND, socketTimeout: 30 * SECOND };
  await createTransport({ url: config.smtpUrl, ...timeouts }).sendMail({
    from: config.mailFrom,
    ...mail,
  });
  return true;
}
