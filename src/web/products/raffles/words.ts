import { messages } from '../../common/language.ts';

export const raffleWords = messages({
  raffles: ['Raffles', 'Rifas', 'Rifas'],
  raffle: ['Raffle', 'Rifa', 'Rifa'],
  newRaffle: ['New raffle', 'Nova rifa', 'Nueva rifa'],
  orders: ['Orders', 'Pedidos', 'Pedidos'],
  order: ['Order', 'Pedido', 'Pedido'],
  buyer: ['Buyer', 'Comprador', 'Comprador'],
  numbers: ['Numbers', 'Números', 'Números'],
  tickets: ['Tickets', 'Bilhetes', 'Boletos'],
  price: ['Price', 'Preço', 'Precio'],
  sold: ['Sold', 'Vendidos', 'Vendidos'],
  reserved: ['Reserved', 'Reservados', 'Apartados'],
  available: ['Available', 'Disponíveis', 'Disponibles'],
  closesAt: ['Sales end', 'Fim das vendas', 'Fin de la venta'],
  refunds: ['Refunds owed', 'Reembolsos a fazer', 'Reembolsos por hacer'],
  support: ['Support', 'Suporte', 'Soporte'],
  operatorSupport: ['Help desk', 'Chamados', 'Mesa de ayuda'],
  privacy: ['Privacy requests', 'Pedidos de privacidade', 'Solicitudes de privacidad'],
});
