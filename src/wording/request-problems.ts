import { errors } from './errors.ts';
import { defineProblems } from './problem.ts';
import { count, number, problem, verbatim, wordOf } from './values.ts';
const role = wordOf({
  viewer: ['viewer', 'leitor', 'lector'],
  staff: ['staff', 'equipe', 'personal'],
  owner: ['owner', 'proprietário', 'propietario'],
});

/** Problems with who is asking, or with the request as a whole. */
export const requestProblems = defineProblems('request', {
  notFound: {
    under: errors.not_found,
    values: { what: verbatim },
    text: [
      'Not found. It may have been deleted, or the link may be wrong.',
      'Não encontramos o que você procura. Pode ter sido excluído, ou o link está errado.',
      'No encontramos lo que buscas. Puede que se haya eliminado o que el enlace esté mal.',
    ],
    api: '{what} not found.',
  },
  notForKeys: {
    under: errors.forbidden,
    text: [
      'API keys may not do this.',
      'Chaves de API não podem fazer isso.',
      'Las llaves de API no pueden hacer esto.',
    ],
  },
  operatorOnly: {
    under: errors.forbidden,
    text: [
      'Only the operator may do this.',
      'Só o operador pode fazer isso.',
      'Solo el operador puede hacer esto.',
    ],
  },
  keysOnly: {
    under: errors.forbidden,
    text: [
      'This needs an API key.',
      'Isso exige uma chave de API.',
      'Esto necesita una llave de API.',
    ],
  },
  needsRole: {
    under: errors.forbidden,
    values: { role },
    text: [
      'This needs the {role} role.',
      'Isso exige o papel de {role}. Fale com um proprietário da organização.',
      'Esto necesita el rol de {role}. Habla con un propietario de la organización.',
    ],
  },
  notAMember: {
    under: errors.forbidden,
    text: [
      'You are not a member of this organization.',
      'Você não faz parte desta organização.',
      'No eres miembro de esta organización.',
    ],
    api: 'You are not a member of the organization that Kermes-Tenant names.',
  },
  resultForgotten: {
    under: errors.conflict,
    text: [
      'This was already carried out. Its reply is no longer kept, because someone’s personal data has been erased since.',
      'Isso já foi feito. A resposta não está mais guardada, porque os dados pessoais de alguém foram apagados depois.',
      'Esto ya se hizo. La respuesta ya no se conserva, porque después se borraron los datos personales de alguien.',
    ],
  },
  secretShownOnce: {
    under: errors.conflict,
    text: [
      'This was already carried out, and its secret is shown only once. If you lost it, replace or rotate it.',
      'Isso já foi feito, e o segredo só é mostrado uma vez. Se você o perdeu, substitua-o ou gere outro.',
      'Esto ya se hizo, y el secreto solo se muestra una vez. Si lo perdiste, reemplázalo o genera otro.',
    ],
  },
  malformedIdempotencyKey: {
    text: [
      'must be 1 to 255 visible ASCII characters',
      'deve ter de 1 a 255 caracteres ASCII visíveis',
      'debe tener de 1 a 255 caracteres ASCII visibles',
    ],
  },
  busy: {
    under: errors.service_unavailable,
    text: [
      'The service is busy. Try again shortly.',
      'O serviço está ocupado. Tente de novo em instantes.',
      'El servicio está ocupado. Inténtalo en un momento.',
    ],
  },
  beingChanged: {
    under: errors.service_unavailable,
    text: [
      'Something else is changing this right now. Try again shortly.',
      'Outra operação está alterando isto agora. Tente de novo em instantes.',
      'Otra operación está modificando esto ahora. Inténtalo en un momento.',
    ],
  },
  tooManyTries: {
    under: errors.rate_limited,
    values: { seconds: number },
    text: [
      'Too many tries. Wait {seconds} seconds.',
      'Muitas tentativas. Aguarde {seconds, plural, one {# segundo} other {# segundos}}.',
      'Demasiados intentos. Espera {seconds, plural, one {# segundo} other {# segundos}}.',
    ],
  },
  oneOperation: {
    under: errors.bad_request,
    text: [
      'Send one operation in each request.',
      'Envie uma operação por solicitação.',
      'Envía una operación por solicitud.',
    ],
  },
  overDocumentLimit: {
    under: errors.query_too_complex,
    values: { limit: verbatim, maximum: count },
    text: [
      'The document exceeds the limit on {limit}, which is {maximum}.',
      'O documento passa do limite “{limit}”, que é {maximum}.',
      'El documento supera el límite “{limit}”, que es {maximum}.',
    ],
  },
  badSyntax: {
    under: errors.bad_request,
    values: { line: number, column: number },
    text: [
      'The document has a syntax error at line {line}, column {column}.',
      'O documento tem um erro de sintaxe na linha {line}, coluna {column}.',
      'El documento tiene un error de sintaxis en la línea {line}, columna {column}.',
    ],
  },
  unknownOperation: {
    under: errors.bad_request,
    text: [
      'operationName must name one operation of the document.',
      'operationName deve indicar uma operação do documento.',
      'operationName debe indicar una operación del documento.',
    ],
  },
  badGraphQLRequest: {
    under: errors.bad_request,
    values: { reason: verbatim },
    text: [
      '{reason}',
      'A solicitação GraphQL está malformada: {reason}',
      'La solicitud GraphQL está mal formada: {reason}',
    ],
  },
  invalidDocument: {
    under: errors.validation_failed,
    values: { reason: verbatim },
    text: [
      '{reason}',
      'O documento GraphQL não corresponde ao esquema: {reason}',
      'El documento GraphQL no corresponde al esquema: {reason}',
    ],
  },
  noSubscriptions: {
    under: errors.validation_failed,
    text: [
      'Schema is not configured for subscriptions.',
      'O esquema não tem subscriptions.',
      'El esquema no tiene subscriptions.',
    ],
  },
  unknownField: { text: ['is not known', 'não é um campo conhecido', 'no es un campo conocido'] },
  notJsonObject: {
    text: ['must be a JSON object', 'deve ser um objeto JSON', 'debe ser un objeto JSON'],
  },
  mustBe: {
    values: { type: problem },
    text: ['must be {type}', 'deve ser {type}', 'debe ser {type}'],
  },
});
