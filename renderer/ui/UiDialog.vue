<script setup lang="ts">
import { X } from '@lucide/vue'
import { DialogContent, DialogOverlay, DialogRoot, DialogTitle } from 'reka-ui'
import { onUnmounted, shallowRef } from 'vue'
import { useClose } from './dialogClose'
import { openForms } from './overlays'
import { toastsHeight } from './toasts'
import { commitAll } from './typing'
import UiButton from './UiButton.vue'
import UiForm from './UiForm.vue'

const { action, width = '30rem' } = defineProps<{
  title: string
  width?: string
  /** Makes the dialog a form. It closes with what this resolves to, or shows why it rejected. */
  action?: () => unknown
  actionLabel?: string
  /** Disables the action, and says why. */
  why?: string | false | null
}>()

const close = useClose<unknown>()
const submit = async (): Promise<void> => close(await action?.())

async function dismiss(): Promise<void> {
  await commitAll()
  close()
}

let pressedOutside = false
const onPress = (event: Event): void => void (pressedOutside = event.target === event.currentTarget)

/** Not the end of a drag that began inside, nor the rest of the double click that opened the dialog. */
function onClickOutside({ detail }: MouseEvent): void {
  if (pressedOutside && detail < 2 && !action) void dismiss()
}

/** Long text typed into a form is stored nowhere yet, so one stray Escape must not throw it away. */
const passage = shallowRef<'none' | 'typed' | 'warned'>('none')

if (action) openForms.add(close)
onUnmounted(() => openForms.delete(close))

/** A dialog with no single action is a form too, once it holds input that is not saved anywhere. */
function onInput({ target }: Event): void {
  if ((target as Element).matches('[data-saves], [type=search], input[role=combobox]')) return
  openForms.add(close)
  if ((target as Element).matches('textarea, [contenteditable]')) passage.value = 'typed'
}

function onEscape(event: Event): void {
  if (passage.value !== 'typed') return
  event.preventDefault()
  passage.value = 'warned'
}

function focusFirst(event: Event): void {
  const dialog = event.target as HTMLElement
  const first = ['[autofocus]', '.body :is(input, select, textarea):not(:disabled)', '[type=submit]']
    .map((selector) => dialog.querySelector<HTMLElement>(selector))
    .find(Boolean)
  event.preventDefault()
  ;(first ?? dialog).focus()
}
</script>

<template>
  <DialogRoot open @update:open="dismiss">
    <DialogOverlay
      class="dialog-overlay"
      :style="{ paddingBottom: `${16 + toastsHeight}px` }"
      @pointerdown="onPress"
      @click.self="onClickOutside"
    >
      <DialogContent
        class="dialog"
        :style="{ width }"
        :data-form="action ? '' : undefined"
        :aria-describedby="undefined"
        @open-auto-focus="focusFirst"
        @close-auto-focus.prevent
        @escape-key-down="onEscape"
        @interact-outside.prevent
      >
        <div class="head row nowrap">
          <DialogTitle class="grow truncate">{{ title }}</DialogTitle>
          <UiButton kind="quiet" :icon="X" label="Close" discards @click="dismiss" />
        </div>
        <UiForm v-if="action" :action="submit" class="frame">
          <div class="body stack" @input="onInput"><slot /></div>
          <template #after>
            <p v-if="passage === 'warned'" class="callout warn" role="alert">
              Press Escape again to discard what you typed.
            </p>
            <div class="foot row">
              <slot name="actions" />
              <UiButton class="push" discards @click="dismiss">Cancel</UiButton>
              <UiButton kind="primary" submit :why>{{ actionLabel }}</UiButton>
            </div>
          </template>
        </UiForm>
        <div v-else class="frame stack">
          <div class="body stack" tabindex="0" role="group" :aria-label="title" @input="onInput">
            <slot />
          </div>
          <div v-if="$slots.actions" class="foot row"><slot name="actions" /></div>
        </div>
      </DialogContent>
    </DialogOverlay>
  </DialogRoot>
</template>

<style>
.dialog-overlay {
  position: fixed;
  inset: 0;
  z-index: 25;
  display: flex;
  align-items: start;
  justify-content: center;
  padding: min(8vh, 72px) 16px 16px;
  background: #070b1290;
}

.dialog {
  display: flex;
  flex-direction: column;
  max-width: 100%;
  max-height: 100%;
  border: 1px solid var(--line);
  border-radius: 10px;
  outline: 0;
  background: var(--surface);
  box-shadow: var(--shadow);

  > .head {
    padding: 12px 12px 8px 18px;
  }

  > .frame {
    min-height: 0;
    padding: 0 18px 14px;

    > .body {
      margin: 0 -18px;
      padding: 2px 18px 4px;
      overflow: auto;

      > * {
        flex-shrink: 0;
      }
    }

    > .foot {
      justify-content: end;
    }
  }
}
</style>
