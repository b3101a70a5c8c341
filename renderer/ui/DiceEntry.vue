<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { shallowRef } from 'vue'
import { refuse } from '@shared/core/refusal'
import type { DiceRequest } from '@shared/core/dice'
import { requestText } from '@shared/core/text/dice'
import { typedDice } from './typedDice'
import UiButton from './UiButton.vue'
import UiField from './UiField.vue'
import UiForm from './UiForm.vue'

const { roll, why } = defineProps<{
  request: DiceRequest
  /** Gets the numbers that the GM typed, or nothing when the app is to roll. A rejection shows here. */
  roll: (typed: number[] | undefined, all: boolean) => unknown
  /** Names a second button, which makes this roll as the first does and has the app make `all` that follow. */
  allLabel?: string | false
  allTip?: string
  /** Disables the roll, and says why. */
  why?: string | false | null
  /** With the cursor in the field, Enter rolls and digits are the GM's own dice. */
  autofocus?: boolean
}>()

const text = shallowRef('')
const all = shallowRef(false)

async function submit(): Promise<void> {
  if (why) refuse(why)
  await roll(typedDice(text.value), all.value)
  text.value = ''
}
</script>

<template>
  <UiForm :action="submit">
    <div class="row">
      <UiButton kind="primary" submit :icon="Dices" :why @click="all = false">
        {{ text ? 'Use my dice' : `Roll ${requestText(request)}` }}
      </UiButton>
      <UiField
        v-model="text"
        class="typed"
        label="Your dice"
        placeholder="or type your dice"
        hide-label
        :autofocus
      />
      <UiButton v-if="allLabel" submit :why :data-tip="why || allTip" @click="all = true">{{
        allLabel
      }}</UiButton>
      <slot />
    </div>
  </UiForm>
</template>

<style scoped>
.typed {
  width: 10rem;
}
</style>
