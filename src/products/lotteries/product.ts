export const LOTTERIES = 'lotteries';
