export { addressOf, kindText } from '../cards'
