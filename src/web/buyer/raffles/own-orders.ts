interface OwnOrder {
  code: string;
  token: string;
}

/** The orders made on this device, so that closing the tab does not lose their links. */
export function ownOrders(raffleId: string): OwnOrder[] {
  return JSON.parse(localStorage.getItem(`orders ${raffleId}`) ?? '[]') as OwnOrder[];
}

export function rememberOrder(raffleId: string, order: OwnOrder): void {
  const others = ownOrders(raffleId).filter(({ code }) => code !== order.code);
  localStorage.setItem(`orders ${raffleId}`, JSON.stringify([order, ...others].slice(0, 20)));
}
