/** Knip finds unused files, exports and packages. It reads the other entry points from package.json and the tools' configs. */
export default {
  entry: [
    'electron/{main,server}/index.ts',
    'electron/preload/*.ts',
    'electron/cli/inspect.ts',
    'renderer/{,standalone/}main.ts',
    'renderer/ui/drawIcon.ts',
    'tests/{bench,bench/bare,soak,screenshots}/main.ts',
    'tests/bench/growth.ts',
    'tests/profile/make.ts',
    'tests/support/standin/{register,resolve,electron}.js',
    'tests/support/holdReady.cjs',
  ],
  ignoreExportsUsedInFile: true,
  // Style sheets import the fonts, and the launcher runs electron-builder by its path.
  ignoreDependencies: [/^@fontsource\//, 'electron-builder'],
}
