import { defineErrors } from '../../wording/problem.ts';

export const platformErrors = defineErrors({
  invalid_api_key: {
    status: 401,
    text: [
      'The API key is missing or invalid.',
      'A chave de API está ausente ou é inválida.',
      'Falta la llave de API o no es válida.',
    ],
  },
  invalid_credentials: {
    status: 401,
    text: [
      'The e-mail address or the password is wrong.',
      'E-mail ou senha incorretos.',
      'El correo o la contraseña son incorrectos.',
    ],
  },
  invalid_signature: {
    status: 401,
    text: [
      'The signature is missing or wrong.',
      'A assinatura está ausente ou incorreta.',
      'Falta la firma o es incorrecta.',
    ],
  },
  plan_feature_required: {
    status: 402,
    text: [
      'The plan does not include this feature.',
      'O plano não inclui este recurso.',
      'El plan no incluye esta función.',
    ],
  },
  plan_limit_reached: {
    status: 402,
    text: [
      'A limit of the plan has been reached.',
      'Um limite do plano foi atingido.',
      'Se alcanzó un límite del plan.',
    ],
  },
  quota_exceeded: {
    status: 402,
    text: [
      "The plan's quota for today is spent.",
      'A cota de hoje do plano acabou.',
      'La cuota de hoy del plan se agotó.',
    ],
  },
  api_disabled: {
    status: 403,
    text: [
      'The operator has not turned this API on for the organization.',
      'O operador não ativou esta API para a organização.',
      'El operador no ha activado esta API para la organización.',
    ],
  },
  api_not_in_plan: {
    status: 403,
    text: [
      'The plan does not include API access.',
      'O plano não inclui acesso à API.',
      'El plan no incluye acceso a la API.',
    ],
  },
  product_not_enabled: {
    status: 403,
    text: [
      'The organization does not have this product.',
      'A organização não tem este produto.',
      'La organización no tiene este producto.',
    ],
  },
  billing_restricted: {
    status: 409,
    text: [
      'Billing is restricted, so the organization cannot take new orders.',
      'A organização não pode receber novos pedidos agora.',
      'La organización no puede recibir pedidos nuevos por ahora.',
    ],
  },
  cursor_expired: {
    status: 410,
    text: [
      'Events after this cursor are past retention. Start again without one.',
      'Os eventos após este cursor já foram apagados. Recomece sem cursor.',
      'Los eventos posteriores a este cursor ya se borraron. Empieza de nuevo sin cursor.',
    ],
  },
  webhook_url_invalid: {
    status: 422,
    text: [
      'The URL is not allowed as a webhook destination.',
      'Esta URL não pode receber webhooks.',
      'Esta URL no puede recibir webhooks.',
    ],
  },
  gateway_failed: {
    status: 502,
    text: [
      'The payment gateway did not open a checkout. Try again, or pay another way.',
      'O serviço de pagamento não abriu a cobrança. Tente de novo ou pague de outra forma.',
      'El servicio de pago no abrió el cobro. Inténtalo de nuevo o paga de otra forma.',
    ],
  },
});
