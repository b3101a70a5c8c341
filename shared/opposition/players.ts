import type { NameRule } from '../players/rules'

/** Templates and prepared encounters are the GM's alone. */
export const preparationRule: NameRule<object> = {
  visibility: () => 'secret',
  standIn: 'something',
  address: () => '/encounter',
}
