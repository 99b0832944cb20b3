package hunch.analytics.learned;

import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtLoggingLevel;

/** Gives ONNX Runtime's one environment. */
final class Runtimes {
    static final OrtEnvironment ONNX = lasting();

    private Runtimes() {}

    /**
     * Its shutdown hook frees it under any thread that is still mining, which crashes the process (onnxruntime issue 31352). It counts
     * its references, so one that is never given back prevents that. The Java API has no public way to take one.
     */
    private static OrtEnvironment lasting() {
        var level = OrtLoggingLevel.ORT_LOGGING_LEVEL_ERROR;
        var environment = OrtEnvironment.getEnvironment(level);
        try {
            environment.setTelemetry(false);
            var api = Class.forName("ai.onnxruntime.OnnxRuntime").getDeclaredField("ortApiHandle");
            var reference = OrtEnvironment.class.getDeclaredMethod("createHandle", long.class, int.class, String.class);
            api.setAccessible(true);
            reference.setAccessible(true);
            reference.invoke(null, api.getLong(null), level.getValue(), OrtEnvironment.DEFAULT_NAME);
        } catch (OrtException | ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
        return environment;
    }
}
