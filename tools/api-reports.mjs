// Compares each entry point's built types with its committed report in <package>/api/. With --update, rewrites the reports.
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { CompilerState, Extractor, ExtractorConfig } from "@microsoft/api-extractor";
import { entryPoints, publishedPackages, root } from "./packages.mjs";

const update = process.argv.includes("--update");

const configs = publishedPackages(root).flatMap(({ folder, manifest }) =>
  entryPoints(manifest).map((subpath) => {
    const name = subpath === "." ? "index" : subpath.slice(2);
    const reportFolder = join(folder, "api");
    if (update) mkdirSync(reportFolder, { recursive: true });
    const compilerOptions = {
      target: "ES2022",
      lib: ["ES2023", "DOM"],
      module: "ESNext",
      moduleResolution: "Bundler",
      strict: true,
      skipLibCheck: true,
    };
    const silent = { default: { logLevel: "none" } };
    return ExtractorConfig.prepare({
      packageJsonFullPath: join(folder, "package.json"),
      configObjectFullPath: undefined,
      configObject: {
        projectFolder: folder,
        mainEntryPointFilePath: join(folder, `dist/${name}.d.ts`),
        newlineKind: "lf",
        compiler: { overrideTsconfig: { compilerOptions, files: [`dist/${name}.d.ts`] } },
        apiReport: {
          enabled: true,
          reportFolder,
          reportFileName: name,
          reportTempFolder: join(root, ".bootstrap/api", manifest.name),
          includeForgottenExports: true,
        },
        messages: {
          compilerMessageReporting: { default: { logLevel: "error" } },
          extractorMessageReporting: silent,
          tsdocMessageReporting: silent,
        },
      },
    });
  }),
);

const compilerState = CompilerState.create(configs[0], {
  additionalEntryPoints: configs.map((config) => config.mainEntryPointFilePath),
});
for (const config of configs) {
  const messageCallback = (message) => {
    message.handled = message.logLevel !== "error";
  };
  const { errorCount, apiReportChanged } = Extractor.invoke(config, {
    localBuild: update,
    compilerState,
    messageCallback,
  });
  if (apiReportChanged)
    console.log(
      `${config.reportFilePath} ${update ? "is updated" : "is out of date: review the change, then run `pnpm api:update`"}`,
    );
  if (errorCount > 0 || (apiReportChanged && !update)) process.exitCode = 1;
}
console.log(`${configs.length} entry points compared with their reports`);
