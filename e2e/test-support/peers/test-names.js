import { Socket } from 'node:net';

// Importing this leads every name under .test to loopback, while the product takes it for a far host.
const connect = Reflect.get(Socket.prototype, 'connect');
Socket.prototype.connect = function (...args) {
  if (typeof args[1] === 'string' && args[1].endsWith('.test')) args[1] = '127.0.0.1';
  return connect.apply(this, args);
};
