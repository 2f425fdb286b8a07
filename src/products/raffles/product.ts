export const RAFFLES = 'raffles';
