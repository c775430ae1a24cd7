export const KINDS = { withdrawal: 'Withdrawal', pass: 'Breed Pass', breed: 'Breed' };
