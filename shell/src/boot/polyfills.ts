import 'core-js/stable';
