// Tells VS Code how to start `fc8 -dap`. package.json declares the rest.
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
        const settings = vscode.workspace.getConfiguration("fc8", workspaceFolder);
        return new vscode.DebugAdapterExecutable(settings.get("path", "fc8"), ["-dap"], {
          cwd: workspaceFolder?.uri.fsPath,
        });
      },
    }),
    // Without a launch.json, F5 brings an empty configuration.
    vscode.debug.registerDebugConfigurationProvider("fc8", {
      resolveDebugConfiguration: (_folder, configuration) =>
        configuration.request ? configuration : { ...configuration, ...launchOpenCart },
    }),
  );
}
