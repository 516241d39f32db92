package dev.mdb.examples;

import dev.mdb.contract.CaptureBackendContract;
import dev.mdb.spi.CaptureBackend;

class JsoupBackendContractTest extends CaptureBackendContract {
    @Override
    protected CaptureBackend backend() {
        return new JsoupBackend();
    }
}
