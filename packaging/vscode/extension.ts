// Tells VS Code how to start `fc8 -dap`. package.json declares the rest.
import { spawnSync } from "node:child_process";
import * as vscode from "vscode";

const launchOpenCart = {
  type: "fc8",
  request: "launch",
  name: "Debug this cart",
  program: "${file}",
};

export function activate(context: vscode.ExtensionContext): void {
  context.subscriptions.push(
    vscode.debug.registerDebugAdapterDescriptorFactory("fc8", {
      createDebugAdapterDescriptor({ workspaceFolder }) {
        const path = vscode.workspace.getConfiguration("fc8", workspaceFolder).get("path", "fc8");
        const cwd = workspaceFolder?.uri.fsPath;
        // VS Code itself says nothing of a program that is missing.
        if (spawnSync(path, ["-version"], { cwd }).error)
          throw new Error(`Cannot run ${path}. Put fc8 on the PATH, or set fc8.path.`);
        return new vscode.DebugAdapterExecutable(path, ["-dap"], { cwd });
      },
    }),
    // Without a launch.json, F5 brings an empty configuration.
    vscode.debug.registerDebugConfigurationProvider("fc8", {
      resolveDebugConfiguration: (_folder, configuration) =>
        configuration.request ? configuration : { ...configuration, ...launchOpenCart },
    }),
  );
}
