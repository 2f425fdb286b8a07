import assert from 'node:assert/strict';
import { test } from 'node:test';
import { isClabe, isCpf, normalizePixKey } from '../../src/platform/payments/bank-identifiers.ts';
import { pixCode } from '../../src/platform/payments/pix-code.ts';

test("the central bank's Pix example, and the check digits of CLABE, CPF and CNPJ", () => {
  assert.equal(
    pixCode({
      key: '123e4567-e12b-12d1-a456-426655440000',
      name: 'Fulano de Tal',
      city: 'BRASILIA',
    }),
    '00020126580014br.gov.bcb.pix0136123e4567-e12b-12d1-a456-4266554400005204000053039865802BR5913Fulano de Tal6008BRASILIA62070503***63041D3D',
  );
  assert.deepEqual(
    [
      isClabe('002010077777777771'),
      isClabe('002010077777777772'),
      isCpf('52998224725'),
      isCpf('11111111111'),
    ],
    [true, false, true, false],
  );
  const keys = {
    '529.982.247-25': '52998224725',
    '11.222.333/0001-81': '11222333000181',
    '12.ABC.345/01DE-35': '12ABC34501DE35',
    '(31) 98765-4321': '+5531987654321',
    'Pix@Example.com': 'pix@example.com',
    '31987654321': null,
  };
  for (const [typed, key] of Object.entries(keys)) assert.equal(normalizePixKey(typed), key);
});
