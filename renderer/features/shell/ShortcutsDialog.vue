<script setup lang="ts">
import { MENU, type MenuAction } from '@shared/ipc/menu'
import { plainLabel } from '@renderer/ui/actions'
import UiDialog from '@renderer/ui/UiDialog.vue'
import { keysText } from './keys'

const GROUPS: Record<string, string[][]> = {
  Anywhere: (Object.keys(MENU) as MenuAction[])
    .filter(keysText)
    .map((action) => [plainLabel(MENU[action]), keysText(action)]),
  'In fields and tables': [
    ['Save, and go to the row below', 'Enter'],
    ['Save, and go to the row above', 'Shift+Enter'],
    ['Save, and go to the next cell', 'Tab'],
    ['Move between cells', 'Arrows'],
    ['Choose what the arrows reached in a list', 'Enter'],
    ['Drop what you typed', 'Esc'],
    ['Leave the reputation grid', 'Esc, Tab'],
    ['Undo typing, while you type', keysText('undo')],
  ],
}
</script>

<template>
  <UiDialog title="Keyboard shortcuts" width="50rem">
    <div class="columns">
      <table v-for="(rows, title) in GROUPS" :key="title" class="table">
        <thead>
          <tr>
            <th>{{ title }}</th>
            <th class="numeric">Keys</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="[label, keys] in rows" :key="label">
            <td>{{ label }}</td>
            <td class="numeric">
              <kbd>{{ keys }}</kbd>
            </td>
          </tr>
        </tbody>
      </table>
    </div>
  </UiDialog>
</template>
