import { messages } from '../common/language.ts';

/** Words that many pages use. */
export const words = messages({
  actions: ['Actions', 'Ações', 'Acciones'],
  all: ['All', 'Todos', 'Todos'],
  amount: ['Amount', 'Valor', 'Importe'],
  close: ['Close', 'Fechar', 'Cerrar'],
  copied: ['Copied', 'Copiado', 'Copiado'],
  copy: ['Copy', 'Copiar', 'Copiar'],
  country: ['Country', 'País', 'País'],
  created: ['Created', 'Criação', 'Creación'],
  done: ['Done', 'Feito', 'Listo'],
  edit: ['Edit', 'Editar', 'Editar'],
  email: ['E-mail', 'E-mail', 'Correo electrónico'],
  loading: ['Loading', 'Carregando', 'Cargando'],
  more: ['Show more', 'Mostrar mais', 'Mostrar más'],
  name: ['Name', 'Nome', 'Nombre'],
  nothing: ['Nothing here yet.', 'Nada por aqui ainda.', 'Aún no hay nada aquí.'],
  onlyNumbers: [
    'must be numbers with spaces or commas between them',
    'deve ter só números, separados por espaço ou vírgula',
    'debe tener solo números, separados por espacios o comas',
  ],
  organization: ['Organization', 'Organização', 'Organización'],
  pause: ['Pause', 'Pausar', 'Pausar'],
  phone: ['Phone', 'Telefone', 'Teléfono'],
  plan: ['Plan', 'Plano', 'Plan'],
  resume: ['Resume', 'Retomar', 'Reanudar'],
  retry: ['Try again', 'Tentar de novo', 'Reintentar'],
  save: ['Save', 'Salvar', 'Guardar'],
  status: ['Status', 'Situação', 'Estado'],
  timeZone: ['Time zone', 'Fuso horário', 'Zona horaria'],
  unlimited: ['No limit', 'Sem limite', 'Sin límite'],
  what: ['What', 'O quê', 'Qué'],
  when: ['When', 'Quando', 'Cuándo'],
});

export const countryName = messages({
  BR: ['Brazil', 'Brasil', 'Brasil'],
  MX: ['Mexico', 'México', 'México'],
});
