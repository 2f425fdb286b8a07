import { ApiError } from './api.ts';
import type { Wording } from './language.ts';
import { language, say } from './language.ts';

type Translation = [pt: string, es: string];

const ERRORS: Record<string, Translation> = {
  billing_restricted: [
    'A organização não pode receber novos pedidos agora.',
    'La organización no puede recibir pedidos nuevos por ahora.',
  ],
  conflict: [
    'Isso entra em conflito com o que já está registrado.',
    'Esto entra en conflicto con lo que ya está registrado.',
  ],
  forbidden: ['Você não tem permissão para isso.', 'No tienes permiso para esto.'],
  idempotency_key_reused: [
    'O envio anterior já criou um pedido. Envie de novo para criar outro.',
    'El envío anterior ya creó un pedido. Envía de nuevo para crear otro.',
  ],
  internal_error: ['Algo deu errado do nosso lado.', 'Algo salió mal de nuestro lado.'],
  invalid_credentials: [
    'E-mail ou senha incorretos.',
    'El correo o la contraseña son incorrectos.',
  ],
  invalid_state: ['A situação atual não permite isso.', 'El estado actual no lo permite.'],
  invalid_token: [
    'O link é inválido, já foi usado ou expirou.',
    'El enlace no es válido, ya se usó o venció.',
  ],
  not_found: ['Não encontramos o que você procura.', 'No encontramos lo que buscas.'],
  numbers_unavailable: [
    'Esses números não estão mais disponíveis.',
    'Esos números ya no están disponibles.',
  ],
  offline: [
    'Sem resposta. Confira sua conexão e tente de novo.',
    'No hubo respuesta. Revisa tu conexión e inténtalo de nuevo.',
  ],
  payload_too_large: ['O arquivo é grande demais.', 'El archivo es demasiado grande.'],
  plan_feature_required: ['O plano não inclui este recurso.', 'El plan no incluye esta función.'],
  plan_limit_reached: ['Um limite do plano foi atingido.', 'Se alcanzó un límite del plan.'],
  platform_maintenance: [
    'A plataforma está em manutenção e não aceita alterações.',
    'La plataforma está en mantenimiento y no acepta cambios.',
  ],
  product_not_enabled: [
    'A organização não tem este produto.',
    'La organización no tiene este producto.',
  ],
  quota_exceeded: ['A cota de hoje do plano acabou.', 'La cuota de hoy del plan se agotó.'],
  raffle_not_open: ['A rifa não está aberta.', 'La rifa no está abierta.'],
  rate_limited: ['Muitas tentativas. Aguarde um pouco.', 'Demasiados intentos. Espera un poco.'],
  service_unavailable: [
    'Serviço indisponível. Tente de novo em instantes.',
    'El servicio no está disponible. Inténtalo en un momento.',
  ],
  tenant_inactive: ['A organização está suspensa.', 'La organización está suspendida.'],
  too_many_unpaid: [
    'Há muitos números sem pagar reservados desta conexão. Pague ou cancele um pedido antes.',
    'Hay demasiados números sin pagar apartados desde esta conexión. Paga o cancela un pedido primero.',
  ],
  unauthenticated: ['Sua sessão terminou. Entre de novo.', 'Tu sesión terminó. Vuelve a entrar.'],
  webhook_url_invalid: [
    'Esta URL não pode receber webhooks.',
    'Esta URL no puede recibir webhooks.',
  ],
};

/** These codes cover several causes, which only the server's own words tell apart. */
const BROAD_CODES = ['conflict', 'invalid_state', 'webhook_url_invalid'];

const PROBLEMS: [RegExp, ...Translation][] = [
  [/^(is required|must not be empty|is empty)$/, 'é obrigatório', 'es obligatorio'],
  [
    /^must have at most (\d+) characters$/,
    'deve ter no máximo $1 caracteres',
    'debe tener máximo $1 caracteres',
  ],
  [
    /^must have at least (\d+) characters$/,
    'deve ter pelo menos $1 caracteres',
    'debe tener al menos $1 caracteres',
  ],
  [
    /^must be (?:a whole number )?from (\d+) to (\d+)$/,
    'deve ser um número de $1 a $2',
    'debe ser un número de $1 a $2',
  ],
  [/^must be an e-mail address$/, 'deve ser um e-mail', 'debe ser un correo electrónico'],
  [/^must be a phone.*/, 'deve ser um telefone com DDD', 'debe ser un teléfono con lada'],
  [/^must be a valid CPF$/, 'deve ser um CPF válido', 'debe ser un CPF válido'],
  [/^belongs to another payer$/, 'pertence a outro responsável', 'pertenece a otro responsable'],
  [
    /^must be only a name.*/,
    'deve ser só o nome, sem números nem observações',
    'debe ser solo el nombre, sin números ni comentarios',
  ],
  [/^must be in the future$/, 'deve estar no futuro', 'debe estar en el futuro'],
  [
    /^must be in the future, and after.*/,
    'deve estar no futuro, depois do encerramento',
    'debe estar en el futuro, después del cierre',
  ],
  [
    /^must be 18 digits.*/,
    'deve ter 18 dígitos, com o verificador correto',
    'debe tener 18 dígitos, con el verificador correcto',
  ],
  [
    /^must be pasted whole.*/,
    'cole o valor inteiro, sem espaços',
    'pega el valor completo, sin espacios',
  ],
  [
    /^must be a JPEG.*/,
    'deve ser JPEG, PNG ou WebP de até 2 MB',
    'debe ser JPEG, PNG o WebP de hasta 2 MB',
  ],
  [
    /^must be numbers of up to five digits$/,
    'devem ser números de até cinco dígitos',
    'deben ser números de hasta cinco dígitos',
  ],
  [
    /^must each cost less.*/,
    'cada pacote deve custar menos que os números avulsos',
    'cada paquete debe costar menos que sus números sueltos',
  ],
  [/^must not repeat (\d+)$/, 'não pode repetir o $1', 'no puede repetir el $1'],
  [
    /^must have (\d+) numbers, not (\d+)$/,
    'deve ter $1 números, e não $2',
    'debe tener $1 números, y no $2',
  ],
  [
    /^must have (\d+) to (\d+) numbers, not (\d+)$/,
    'deve ter de $1 a $2 números, e não $3',
    'debe tener de $1 a $2 números, y no $3',
  ],
  [
    /^must be from (\d+) to (\d+), not (\d+)$/,
    'deve ser de $1 a $2, e não $3',
    'debe ser de $1 a $2, y no $3',
  ],
  [/^must not repeat a number$/, 'não pode repetir um número', 'no puede repetir un número'],
  [
    /^cannot change after the first order$/,
    'não pode mudar depois do primeiro pedido',
    'no puede cambiar después del primer pedido',
  ],
  [
    /^exceeds the raffle's limit of (\d+) for each buyer$/,
    'passa do limite de $1 por pessoa',
    'supera el límite de $1 por persona',
  ],
  [
    /^exceeds the raffle's limit of (\d+) for each order$/,
    'passa do limite de $1 por pedido',
    'supera el límite de $1 por pedido',
  ],
  [
    /^leaves (\d+) of the (\d+) numbers unable to win$/,
    'deixa $1 dos $2 números sem chance de ganhar',
    'deja $1 de los $2 números sin poder ganar',
  ],
  [
    /^(\d+) is already reserved or sold$/,
    '$1 já está reservado ou vendido',
    '$1 ya está apartado o vendido',
  ],
];

const UNEXPECTED: Wording = ['Something went wrong.', 'Algo deu errado.', 'Algo salió mal.'];

/** The API speaks English. What has no translation here is shown in the API's words. */
export function explain(error: unknown): string {
  if (!(error instanceof ApiError)) return say(UNEXPECTED);
  const fields = Object.entries(error.details.fields ?? {});
  if (fields.length > 0)
    return fields.map(([name, problem]) => `${name}: ${explainProblem(problem)}`).join('; ');

  const translation = ERRORS[error.code];
  if (!translation || language.code === 'en') return error.message;
  const text = say([error.message, ...translation]);
  return BROAD_CODES.includes(error.code) ? `${text} (${error.message})` : text;
}

export function explainProblem(problem: string): string {
  const known = PROBLEMS.find(([pattern]) => pattern.test(problem));
  if (!known) return problem;
  const [pattern, pt, es] = known;
  return problem.replace(pattern, say(['$&', pt, es]));
}

export function fieldProblem(error: unknown, name: string): string | undefined {
  const problem = error instanceof ApiError ? error.details.fields?.[name] : undefined;
  return problem && explainProblem(problem);
}
