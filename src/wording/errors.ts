import { defineErrors } from './problem.ts';

/** The error codes that any part of Kermes may answer with. */
export const errors = defineErrors({
  bad_request: {
    status: 400,
    text: [
      'The request is malformed.',
      'A solicitação está malformada.',
      'La solicitud está mal formada.',
    ],
  },
  idempotency_key_required: {
    status: 400,
    text: [
      'This request needs an Idempotency-Key header.',
      'Esta solicitação precisa do cabeçalho Idempotency-Key.',
      'Esta solicitud necesita el encabezado Idempotency-Key.',
    ],
  },
  invalid_json: {
    status: 400,
    text: [
      'The request body is not valid JSON.',
      'O corpo da solicitação não é um JSON válido.',
      'El cuerpo de la solicitud no es un JSON válido.',
    ],
  },
  query_too_complex: {
    status: 400,
    text: [
      'The GraphQL document is too complex.',
      'O documento GraphQL é complexo demais.',
      'El documento GraphQL es demasiado complejo.',
    ],
  },
  unauthenticated: {
    status: 401,
    text: [
      'Your session has ended. Sign in again.',
      'Sua sessão terminou. Entre de novo.',
      'Tu sesión terminó. Vuelve a entrar.',
    ],
    api: 'Sign in or send an API key.',
  },
  forbidden: {
    status: 403,
    text: [
      'You may not do this.',
      'Você não tem permissão para isso.',
      'No tienes permiso para esto.',
    ],
  },
  insufficient_scope: {
    status: 403,
    text: [
      'The API key lacks the scope that this operation needs.',
      'A chave de API não tem o escopo que esta operação exige.',
      'La llave de API no tiene el permiso que necesita esta operación.',
    ],
  },
  tenant_inactive: {
    status: 403,
    text: [
      'The organization is suspended.',
      'A organização está suspensa.',
      'La organización está suspendida.',
    ],
  },
  not_found: {
    status: 404,
    text: [
      'Not found. Check the address.',
      'Não encontramos o que você procura. Confira o endereço.',
      'No encontramos lo que buscas. Revisa la dirección.',
    ],
    api: 'Not found.',
  },
  method_not_allowed: {
    status: 405,
    text: [
      'This address cannot be opened in this way.',
      'Este endereço não pode ser aberto desta forma.',
      'Esta dirección no se puede abrir de esta forma.',
    ],
    api: 'This path does not support the method.',
  },
  request_timeout: {
    status: 408,
    text: [
      'The request took too long to arrive.',
      'O envio demorou demais. Confira sua conexão e tente de novo.',
      'El envío tardó demasiado. Revisa tu conexión e inténtalo de nuevo.',
    ],
  },
  conflict: {
    status: 409,
    text: [
      'The request conflicts with what is stored.',
      'Isso entra em conflito com o que já está registrado.',
      'Esto entra en conflicto con lo que ya está registrado.',
    ],
  },
  invalid_state: {
    status: 409,
    text: [
      'The current state does not allow this.',
      'A situação atual não permite isso.',
      'El estado actual no lo permite.',
    ],
  },
  payload_too_large: {
    status: 413,
    text: [
      'The file or text is too large.',
      'O arquivo ou o texto é grande demais.',
      'El archivo o el texto es demasiado grande.',
    ],
    api: 'The request body is too large.',
  },
  unsupported_media_type: {
    status: 415,
    text: [
      'Send the body as application/json.',
      'Envie o corpo como application/json.',
      'Envía el cuerpo como application/json.',
    ],
  },
  idempotency_key_reused: {
    status: 422,
    text: [
      'An earlier attempt went through, with other details. Check what was saved before you send this again.',
      'Um envio anterior já foi concluído, com outros dados. Confira o que foi salvo antes de enviar de novo.',
      'Un envío anterior ya se completó, con otros datos. Revisa lo que se guardó antes de enviar de nuevo.',
    ],
    api: 'This idempotency key was used for a different request.',
  },
  invalid_cursor: {
    status: 422,
    text: [
      'The list has changed. Open it again from the start.',
      'A lista mudou. Abra-a de novo desde o início.',
      'La lista cambió. Ábrela de nuevo desde el principio.',
    ],
    api: 'The cursor is invalid, or belongs to another list or filter.',
  },
  invalid_token: {
    status: 422,
    text: [
      'The link is invalid, used or expired. Ask for a new one.',
      'O link é inválido, já foi usado ou expirou. Peça um novo.',
      'El enlace no es válido, ya se usó o venció. Pide uno nuevo.',
    ],
    api: 'The link is invalid, used or expired.',
  },
  validation_failed: {
    status: 422,
    text: [
      'Some fields are invalid.',
      'Alguns campos estão incorretos.',
      'Algunos campos son incorrectos.',
    ],
  },
  rate_limited: {
    status: 429,
    text: [
      'Too many tries. Wait a little.',
      'Muitas tentativas. Aguarde um pouco.',
      'Demasiados intentos. Espera un poco.',
    ],
    api: 'Too many requests.',
  },
  headers_too_large: {
    status: 431,
    text: [
      'The request headers are too large.',
      'Os cabeçalhos da solicitação são grandes demais.',
      'Los encabezados de la solicitud son demasiado grandes.',
    ],
  },
  internal_error: {
    status: 500,
    text: [
      'Something went wrong on our side.',
      'Algo deu errado do nosso lado.',
      'Algo salió mal de nuestro lado.',
    ],
  },
  platform_maintenance: {
    status: 503,
    text: [
      'The platform is under maintenance and takes no changes.',
      'A plataforma está em manutenção e não aceita alterações.',
      'La plataforma está en mantenimiento y no acepta cambios.',
    ],
  },
  service_unavailable: {
    status: 503,
    text: [
      'The service is unavailable. Try again shortly.',
      'Serviço indisponível. Tente de novo em instantes.',
      'El servicio no está disponible. Inténtalo en un momento.',
    ],
  },
});
