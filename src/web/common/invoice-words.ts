import { messages } from './language.ts';

export const invoiceStatus = messages({
  OPEN: ['Open', 'Em aberto', 'Abierta'],
  OVERDUE: ['Overdue', 'Vencida', 'Vencida'],
  PAID: ['Paid', 'Paga', 'Pagada'],
  PARTIALLY_REFUNDED: ['Partly refunded', 'Reembolsada em parte', 'Reembolsada en parte'],
  REFUNDED: ['Refunded', 'Reembolsada', 'Reembolsada'],
  CANCELLED: ['Cancelled', 'Cancelada', 'Cancelada'],
});

export const invoiceWords = messages({
  invoices: ['Invoices', 'Faturas', 'Facturas'],
  invoice: ['Invoice', 'Fatura', 'Factura'],
  payers: ['Payers and students', 'Responsáveis e alunos', 'Responsables y alumnos'],
  payer: ['Payer', 'Responsável', 'Responsable'],
  student: ['Student', 'Aluno', 'Alumno'],
  students: ['Students', 'Alunos', 'Alumnos'],
  dueDate: ['Due date', 'Vencimento', 'Vencimiento'],
  dueToday: ['To pay today', 'A pagar hoje', 'A pagar hoy'],
  charges: ['Fine and interest', 'Multa e juros', 'Multa e intereses'],
  note: ['Note, for staff only', 'Observação, só para a equipe', 'Nota, solo para el equipo'],
  owed: ['With money to give back', 'Com dinheiro a devolver', 'Con dinero por devolver'],
});
