<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { useTemplateRef } from 'vue'
import { addEntry } from '@shared/money/commands/entries'
import { refuse } from '@shared/core/refusal'
import { negate } from '@shared/core/money'
import { useCampaign } from '@renderer/stores/campaign'
import { optionalMoney } from '@renderer/stores/codecs'
import { useDraft } from '@renderer/ui/draft'
import { onRouteAction } from '@renderer/ui/routeAction'
import UiButton from '@renderer/ui/UiButton.vue'
import UiCheck from '@renderer/ui/UiCheck.vue'
import UiField from '@renderer/ui/UiField.vue'
import UiForm from '@renderer/ui/UiForm.vue'

const { crewId, month } = defineProps<{ crewId: string; month: number }>()
const emit = defineEmits<{ added: [month: number] }>()
const campaign = useCampaign()
const fields = useTemplateRef<HTMLElement>('fields')

const BLANK = {
  category: '',
  note: '',
  expense: null as number | null,
  income: null as number | null,
  shared: false,
}
const draft = useDraft(`entry ${campaign.state.campaign.id} ${crewId}`, BLANK)

const focus = (): void => fields.value?.querySelector('input')?.focus()
onRouteAction('entry', focus)

async function add(): Promise<void> {
  const { expense, income, ...text } = draft
  if (expense && income) refuse('Type an expense or an income, not both.')
  // A minus sign or brackets mean money going out, in whichever field they are typed.
  const cents = expense
    ? negate(Math.abs(expense))
    : (income ?? expense ?? refuse('Type an expense or an income.'))
  const saving = campaign.dispatch(addEntry, { crewId, month, cents, ...text })
  // Cleared at once, since a quick typist is already on the next entry.
  Object.assign(draft, BLANK)
  focus()
  await saving.catch((error: unknown) => {
    Object.assign(draft, { expense, income, ...text })
    throw error
  })
  emit('added', month)
}
</script>

<template>
  <UiForm :action="add" repeats :aria-label="`New entry in ${campaign.words.month(month)}`">
    <div ref="fields" class="row">
      <UiField
        v-model="draft.category"
        class="category"
        label="Category"
        placeholder="Category"
        list="ledger-categories"
        hide-label
      />
      <UiField
        v-model="draft.note"
        class="note"
        label="Note"
        :placeholder="`Note for ${campaign.words.month(month)}`"
        hide-label
      />
      <UiField
        v-model="draft.expense"
        class="amount"
        label="Expense"
        placeholder="Expense"
        :codec="optionalMoney"
        hide-label
      />
      <UiField
        v-model="draft.income"
        class="amount"
        label="Income"
        placeholder="Income"
        :codec="optionalMoney"
        hide-label
      />
      <UiCheck v-model="draft.shared" label="Share note" />
      <UiButton kind="primary" :icon="Plus" submit>Add entry</UiButton>
    </div>
  </UiForm>
</template>

<style scoped>
.category {
  width: clamp(7.5rem, 11vw, 10rem);
}

.note {
  flex: 1 1 10rem;
}

.amount {
  width: clamp(7rem, 9vw, 7.5rem);
}
</style>
