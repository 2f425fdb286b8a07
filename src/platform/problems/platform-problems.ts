import { errors } from '../../wording/errors.ts';
import { defineProblems } from '../../wording/problem.ts';
import { count, listOf, phraseOf, verbatim, wordOf } from '../../wording/values.ts';
import { platformErrors } from './errors.ts';
const limited = wordOf({
  endpoints: ['endpoints', 'endpoints', 'endpoints'],
  'active keys': ['active keys', 'chaves ativas', 'llaves activas'],
});

const quota = phraseOf({
  gamesPerDay: ['games', 'jogos', 'juegos'],
  simulationsPerDay: ['simulations', 'simulações', 'simulaciones'],
});

export const platformProblems = defineProblems('platform', {
  interrupted: {
    text: [
      'The server was interrupted each time that it tried this, and nothing was saved. Start it again.',
      'O servidor foi interrompido em todas as tentativas, e nada foi salvo. Comece de novo.',
      'El servidor se interrumpió en cada intento y no se guardó nada. Empieza de nuevo.',
    ],
  },
  hasAccount: {
    text: [
      'has an account',
      'já tem uma conta; entre com ela',
      'ya tiene una cuenta; entra con ella',
    ],
  },
  hasOperator: {
    under: errors.conflict,
    text: [
      'Kermes has an operator already.',
      'O Kermes já tem um operador. Entre com essa conta.',
      'Kermes ya tiene un operador. Entra con esa cuenta.',
    ],
  },
  lastOwner: {
    under: errors.conflict,
    text: [
      'An organization needs at least one owner.',
      'A organização precisa de pelo menos um proprietário. Nomeie outro antes.',
      'La organización necesita al menos un propietario. Nombra a otro primero.',
    ],
  },
  notImage: {
    text: [
      'must be a JPEG, PNG or WebP image of at most 2 MB',
      'deve ser JPEG, PNG ou WebP de até 2 MB',
      'debe ser JPEG, PNG o WebP de hasta 2 MB',
    ],
  },
  unknownSurface: {
    text: [
      'is not the name of a REST API',
      'não é o nome de uma API REST',
      'no es el nombre de una API REST',
    ],
  },
  noScopes: {
    values: { names: listOf(verbatim) },
    text: ['choose at least one', 'escolha pelo menos um', 'elige al menos uno'],
    api: 'must be one or more of {names}',
  },
  unknownScopes: {
    values: { names: listOf(verbatim) },
    text: [
      'must be one or more of {names}',
      'escolha um ou mais destes: {names}',
      'elige uno o más de estos: {names}',
    ],
  },
  scopeNeedsAnother: {
    values: { name: verbatim, required: verbatim },
    text: [
      '{name} also needs {required}',
      '{name} também exige {required}',
      '{name} también necesita {required}',
    ],
  },
  keyRetired: {
    under: errors.invalid_state,
    text: [
      'The key is revoked or has expired.',
      'A chave foi revogada ou expirou. Crie uma nova.',
      'La llave fue revocada o venció. Crea una nueva.',
    ],
  },
  noLatinLetters: {
    text: [
      'must have Latin letters',
      'deve ter letras de A a Z',
      'debe tener letras de la A a la Z',
    ],
  },
  notClabe: {
    text: [
      'must be 18 digits with the right check digit',
      'deve ter 18 dígitos, com o verificador correto',
      'debe tener 18 dígitos, con el verificador correcto',
    ],
  },
  notPixKey: {
    text: [
      'must be a valid CPF, CNPJ, e-mail address, random key, or phone with +55',
      'deve ser um CPF, CNPJ, e-mail, chave aleatória ou telefone com +55 válido',
      'debe ser un CPF, CNPJ, correo, llave aleatoria o teléfono con +55 válido',
    ],
  },
  notPhoneNumberId: {
    text: [
      "must be the number's id, not the number",
      'deve ser o ID do número na Meta, e não o telefone',
      'debe ser el ID del número en Meta, no el teléfono',
    ],
  },
  notLanguageCode: {
    text: [
      'must be a code such as pt_BR',
      'deve ser um código como pt_BR',
      'debe ser un código como es_MX',
    ],
  },
  unknownCountry: {
    text: [
      'must be BR or MX',
      'deve ser Brasil (BR) ou México (MX)',
      'debe ser México (MX) o Brasil (BR)',
    ],
  },
  unknownPlan: {
    text: ['is not the name of a plan', 'não é o nome de um plano', 'no es el nombre de un plan'],
  },
  planLimit: {
    under: platformErrors.plan_limit_reached,
    values: { what: limited, limit: count },
    text: [
      "The plan's limit of {what} is {limit}.",
      'O limite de {what} do plano é {limit}. Remova o que não usa ou peça outro plano ao operador.',
      'El límite de {what} del plan es {limit}. Quita lo que no uses o pide otro plan al operador.',
    ],
  },
  overQuota: {
    under: platformErrors.quota_exceeded,
    values: { limit: count, quota, used: count, wanted: count },
    text: [
      'The plan allows {limit} {quota} a day: {used} are used, and this takes {wanted}.',
      'O limite diário de {quota} do plano é {limit}. O uso de hoje está em {used}, e isto pede mais {wanted}.',
      'El límite diario de {quota} del plan es {limit}. El uso de hoy va en {used}, y esto pide {wanted} más.',
    ],
  },
});
