import { once } from 'node:events';
import { after } from 'node:test';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';

export async function startMailServer() {
  const mails = [];
  const smtp = new SMTPServer({
    disabledCommands: ['AUTH', 'STARTTLS'],
    disableReverseLookup: true,
    onData: (stream, _session, done) =>
      simpleParser(stream).then((mail) => done(null, void mails.push(mail))),
  });
  await once(smtp.listen(0, '127.0.0.1'), 'listening');
  after(() => smtp.close());
  return { mails, SMTP_URL: `smtp://127.0.0.1:${smtp.server.address().port}` };
}
