import { defineErrors } from '../../../wording/problem.ts';

export const raffleErrors = defineErrors({
  numbers_unavailable: {
    status: 409,
    text: [
      'The numbers are not available.',
      'Esses números não estão mais disponíveis.',
      'Esos números ya no están disponibles.',
    ],
  },
  raffle_not_open: {
    status: 409,
    text: ['The raffle is not open.', 'A rifa não está aberta.', 'La rifa no está abierta.'],
  },
  too_many_unpaid: {
    status: 409,
    text: [
      'The visitor holds too many unpaid numbers.',
      'Há muitos números sem pagar reservados.',
      'Hay demasiados números sin pagar apartados.',
    ],
  },
});
