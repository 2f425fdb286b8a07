import { errors } from '../../../wording/errors.ts';
import { defineProblems } from '../../../wording/problem.ts';
import { count, month, wordOf } from '../../../wording/values.ts';
const action = wordOf({
  change: ['change', 'alterar', 'cambiar'],
  pay: ['pay', 'pagar', 'pagar'],
  cancel: ['cancel', 'cancelar', 'cancelar'],
  refund: ['refund', 'reembolsar', 'reembolsar'],
});

const status = wordOf({
  open: ['open', 'em aberto', 'abierta'],
  overdue: ['overdue', 'vencida', 'vencida'],
  paid: ['paid', 'paga', 'pagada'],
  partially_refunded: ['partly refunded', 'reembolsada em parte', 'reembolsada en parte'],
  refunded: ['refunded', 'reembolsada', 'reembolsada'],
  cancelled: ['cancelled', 'cancelada', 'cancelada'],
});

export const invoiceProblems = defineProblems('invoices', {
  invoiceState: {
    under: errors.invalid_state,
    values: { action, status },
    text: [
      'Cannot {action} an invoice that is {status}.',
      'Não é possível {action} uma fatura que está {status}.',
      'No se puede {action} una factura que está {status}.',
    ],
  },
  payerOrStudent: {
    text: [
      'is required without a student',
      'escolha um responsável ou um aluno',
      'elige un responsable o un alumno',
    ],
  },
  paidInFuture: {
    text: [
      'must be today or a day in the past',
      'deve ser hoje ou um dia anterior',
      'debe ser hoy o un día anterior',
    ],
  },
  nothingOwedBack: {
    under: errors.invalid_state,
    text: ['Nothing is owed back.', 'Não há nada a devolver.', 'No hay nada por devolver.'],
  },
  searchNeedsReveal: {
    text: [
      'would show what the masks hide; reveal payers and students',
      'revelaria dados ocultos; mostre antes os dados de responsáveis e alunos',
      'revelaría datos ocultos; muestra primero los datos de responsables y alumnos',
    ],
  },
  notAdult: {
    text: [
      'must be that of an adult',
      'deve ser de uma pessoa maior de idade',
      'debe ser de una persona mayor de edad',
    ],
  },
  cpfTaken: {
    text: [
      'belongs to another payer',
      'pertence a outro responsável',
      'pertenece a otro responsable',
    ],
  },
  erased: {
    under: errors.invalid_state,
    text: [
      'This person has been erased.',
      'Os dados desta pessoa foram apagados.',
      'Los datos de esta persona fueron borrados.',
    ],
  },
  notCpf: { text: ['must be a valid CPF', 'deve ser um CPF válido', 'debe ser un CPF válido'] },
  notOnlyName: {
    text: [
      'must be only a name, without digits, brackets or remarks',
      'deve ser só o nome, sem números nem observações',
      'debe ser solo el nombre, sin números ni comentarios',
    ],
  },
  notPastDay: {
    text: [
      'must be a day in the past',
      'deve ser uma data no passado',
      'debe ser una fecha pasada',
    ],
  },
  sharedWithMinor: {
    text: [
      "cannot be both a payer's and that of a student who is not known to be an adult",
      'não pode ser de um responsável e também de um aluno que pode ser menor de idade',
      'no puede ser de un responsable y también de un alumno que puede ser menor de edad',
    ],
  },
  yearOutOfRange: {
    text: [
      'must be from 2000 to 2099',
      'deve estar entre os anos 2000 e 2099',
      'debe estar entre los años 2000 y 2099',
    ],
  },
  notPeriod: {
    text: [
      'must be a month such as 2027-03',
      'deve ser um mês, como 2027-03',
      'debe ser un mes, como 2027-03',
    ],
  },
  startsTooEarly: {
    values: { months: count },
    text: [
      'must be at most {months} months ago',
      'deve ser de no máximo {months} meses atrás',
      'debe ser de hace máximo {months} meses',
    ],
  },
  planLength: {
    values: { months: count },
    text: [
      'must give a plan of 1 to {months} months',
      'deve resultar em um plano de 1 a {months} meses',
      'debe dar un plan de 1 a {months} meses',
    ],
  },
  billedAlready: {
    under: errors.conflict,
    values: { period: month },
    text: [
      "The student's tuition for {period} is billed or planned already.",
      'A mensalidade de {period} deste aluno já foi cobrada ou está em outro plano.',
      'La colegiatura de {period} de este alumno ya se cobró o está en otro plan.',
    ],
  },
});
