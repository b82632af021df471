/** The order with one of its members in another place. */
export const moved = (order: string[], from: number, to: number) =>
  order.toSpliced(from, 1).toSpliced(to, 0, order[from]!);

export const orderLine = (order: string[]) => `gm: order ${order.join(",")}`;
