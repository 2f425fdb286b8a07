import type { ReactNode } from 'react';
import { renderSVG } from 'uqr';
import { pathOf } from '../common/format.ts';
import { messages } from '../common/language.ts';
import { paymentMethod } from '../common/payment-words.ts';
import type { Gateway } from '../generated/buyer/graphql.ts';
import { Copy, Fact } from './parts.tsx';

interface WaysToPay {
  reference: string;
  note: string | null;
  pixCode: string | null;
  spei: { clabe: string; beneficiary: string } | null;
  checkouts: { gateway: Gateway; url: string }[];
}

const t = messages({
  title: ['How to pay', 'Como pagar', 'Cómo pagar'],
  payWith: ['Pay with {gateway}', 'Pagar com {gateway}', 'Pagar con {gateway}'],
  qr: ['Pix QR code', 'QR Code do Pix', 'Código QR de Pix'],
  copyPix: ['Copy the Pix code', 'Copiar o código Pix', 'Copiar el código Pix'],
  clabe: [
    'CLABE for a SPEI transfer',
    'CLABE para transferência SPEI',
    'CLABE para transferencia SPEI',
  ],
  beneficiary: ['Beneficiary', 'Favorecido', 'Beneficiario'],
  reference: ['Quote this reference', 'Informe esta referência', 'Pon esto en el concepto'],
});

export function PaymentCard({
  instructions,
  after,
}: {
  instructions: WaysToPay;
  /** What happens once it is paid. */
  after: string;
}): ReactNode {
  const { checkouts, pixCode, spei, reference, note } = instructions;
  return (
    <section className="card">
      <h2>{t('title')}</h2>
      {checkouts.map(({ gateway, url }) => (
        <a key={gateway} className="button primary" href={pathOf(url)}>
          {t('payWith', { gateway: paymentMethod(gateway) })}
        </a>
      ))}
      {pixCode && (
        <>
          <img
            className="qr"
            alt={t('qr')}
            src={`data:image/svg+xml,${encodeURIComponent(renderSVG(pixCode, { ecc: 'M', border: 4 }))}`}
          />
          <code className="note">{pixCode}</code>
          <Copy text={pixCode} label={t('copyPix')} />
        </>
      )}
      <dl>
        {spei && (
          <>
            <Fact label={t('clabe')}>
              <Copyable text={spei.clabe} />
            </Fact>
            <Fact label={t('beneficiary')}>{spei.beneficiary}</Fact>
          </>
        )}
        <Fact label={t('reference')}>
          <Copyable text={reference} />
        </Fact>
      </dl>
      {note && <p className="note prose">{note}</p>}
      <p className="muted">{after}</p>
    </section>
  );
}

function Copyable({ text }: { text: string }): ReactNode {
  return (
    <span className="row spread">
      <strong>{text}</strong>
      <Copy text={text} />
    </span>
  );
}
